package jorgex.pi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class ManPageTest {
    private final String page = ManPage.of("1.2.3", LocalDate.of(2027, 3, 4));

    @Test
    void givesNestedCommandsWithTheirParametersAndOptions() {
        assertThat(page)
                .startsWith(".TH JORGEX-PI 1 2027-03-04 \"jorgex-pi 1.2.3\"\n")
                .contains(".SS \"jorgex\\-pi trial run NAME [ARGUMENT...]\"\n")
                .contains("\\fB\\-\\-page\\fR \\fINAME\\fR\n\\&The page to open: health, sync,");
    }

    @Test
    void givesAnOptionOfEveryCommandOnce() {
        assertThat(page).containsOnlyOnce("\\fB\\-\\-agent\\-dir\\fR");
    }
}
