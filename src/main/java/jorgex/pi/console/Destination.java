package jorgex.pi.console;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import jorgex.pi.console.appearance.AppearancePage;
import jorgex.pi.console.configuration.ConfigurationPage;
import jorgex.pi.console.health.HealthPage;
import jorgex.pi.console.history.HistoryPage;
import jorgex.pi.console.ownership.OwnershipPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.page.Page;
import jorgex.pi.console.permissions.PermissionsPage;
import jorgex.pi.console.sync.SyncPage;
import jorgex.pi.console.trials.TrialsPage;
import jorgex.pi.console.usage.UsagePage;
import jorgex.pi.console.work.WorkPage;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A page that can be opened. Its line in {@link #ALL} gives it a place in the sidebar, a shortcut and a --page name. */
record Destination(String title, Ikon icon, Function<Host, Page> builder) {
    static final List<Destination> ALL = List.of(
            new Destination("Health", Feather.ACTIVITY, HealthPage::new),
            new Destination("Sync", Feather.REFRESH_CW, SyncPage::new),
            new Destination("Ownership", Feather.TAG, OwnershipPage::new),
            new Destination("History", Feather.CLOCK, HistoryPage::new),
            new Destination("Appearance", Feather.DROPLET, AppearancePage::new),
            new Destination("Configuration", Feather.SLIDERS, ConfigurationPage::new),
            new Destination("Permissions", Feather.SHIELD, PermissionsPage::new),
            new Destination("Trials", Feather.COPY, TrialsPage::new),
            new Destination("Work", Feather.CHECK_SQUARE, WorkPage::new),
            new Destination("Usage", Feather.BAR_CHART_2, UsagePage::new));

    static Destination named(String name) {
        return find(name).orElseThrow();
    }

    static Optional<Destination> find(String name) {
        return ALL.stream().filter(page -> page.name().equals(name)).findAny();
    }

    String name() {
        return title.toLowerCase(Locale.ROOT);
    }
}
