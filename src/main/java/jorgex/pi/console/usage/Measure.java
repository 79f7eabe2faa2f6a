package jorgex.pi.console.usage;

import jorgex.pi.activity.usage.Spend;
import jorgex.pi.agent.Amounts;

/** What the chart's bars stand for. */
enum Measure {
    TOKENS("Tokens"),
    COST("Cost"),
    DISK("Disk");

    final String title;

    Measure(String title) {
        this.title = title;
    }

    double of(Spend spend) {
        return switch (this) {
            case TOKENS -> (double) spend.tokens();
            case COST -> spend.cost();
            case DISK -> (double) spend.bytes();
        };
    }

    String shown(Spend spend) {
        return switch (this) {
            case TOKENS -> Amounts.ofTokens(spend.tokens());
            case COST -> Amounts.ofDollars(spend.cost());
            case DISK -> Amounts.ofBytes(spend.bytes());
        };
    }
}
