package jorgex.pi.console.appearance.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.SampleSession;
import jorgex.pi.theme.screen.Screen;
import org.junit.jupiter.api.Test;

class ViewportTest {
    private final Viewport viewport = new Viewport();

    @Test
    void pointingFindsTextPanelsAndNothing() {
        Line line = Line.of(" 日本", Token.ACCENT).plus("x  ", Token.ERROR).on(Token.SELECTED_BG);
        viewport.show(new Screen(10, List.of(line)));
        List<Token> tokens = new ArrayList<>();
        for (int column : new int[] {0, 1, 4, 5, 7, 8}) {
            viewport.pointAt(0, column);
            tokens.add(viewport.pointed().getValue().map(Run::token).orElse(null));
        }

        assertThat(tokens)
                .containsExactly(Token.SELECTED_BG, Token.ACCENT, Token.ACCENT, Token.ERROR, Token.SELECTED_BG, null);
    }

    @Test
    void theArrowsReachEveryRunAndKeepItInView() {
        Screen screen = SampleSession.at(60);
        viewport.show(screen);
        viewport.fitRows(8);
        List<Run> runs = Run.allOf(screen);
        for (Run run : runs) {
            viewport.step(1);
            assertThat(viewport.pointed().getValue()).contains(run);
            assertThat(viewport.rows().getValue().include(run.row())).isTrue();
        }
        runs.forEach(_ -> viewport.stepRow(-1));

        assertThat(viewport.pointed().getValue()).contains(runs.getFirst());
    }

    @Test
    void aTokenIsScrolledToAndAShorterScreenIsNotScrolledPast() {
        viewport.show(SampleSession.at(60));
        viewport.pointAt(Token.THINKING_MEDIUM);
        assertThat(viewport.rows().getValue().top()).isPositive();

        viewport.show(new Screen(60, List.of(Line.plain("short"))));
        assertThat(viewport.rows().getValue().top()).isZero();
        assertThat(viewport.pointed().getValue()).isEmpty();
    }
}
