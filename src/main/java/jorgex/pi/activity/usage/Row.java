package jorgex.pi.activity.usage;

/** What one model took in one project on one day. A session and its file count where it began. */
public record Row(String day, String project, String model, Spend spend) {}
