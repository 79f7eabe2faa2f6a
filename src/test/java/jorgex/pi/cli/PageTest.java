package jorgex.pi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PageTest {
    @Test
    void columnsLineUpByTheCellsThatATerminalGivesThem() {
        Page page = new Page(false).table(List.of(List.of("Name", "x"), List.of("日本語", "y"), List.of("e\u0301", "z")));

        assertThat(page.toString().lines()).containsExactly("Name    x", "日本語  y", "e\u0301       z");
    }
}
