package jorgex.pi.console.page;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.state.Load;
import org.kordamp.ikonli.feather.Feather;

/** A page whose frame stays while its centre changes. */
public abstract class FramedPage implements Page {
    protected final BorderPane frame = new BorderPane();

    @Override
    public final Node view() {
        return frame;
    }

    /** Fills the centre with what was read, or with what stands in for it under one of the two headings. */
    protected final <T> void showLoad(Load<T> load, String loading, String failed, Function<T, Node> content) {
        frame.setCenter(
                switch (load) {
                    case Load.Loading<T> _ -> Placeholders.loading(loading);
                    case Load.Failed<T>(Problem problem) -> new Sheet(failed, failure(failed, problem));
                    case Load.Ready<T>(T value) -> content.apply(value);
                });
    }

    protected final Node failure(String heading, Problem problem) {
        return Placeholders.failure(heading, problem, Buttons.plain("Read again", Feather.ROTATE_CW, this::refresh));
    }
}
