package jorgex.pi.console.code;

import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;

/** A path above its file's text. Where room is short the directories give way, and the file's own name stays whole. */
public final class FileName {
    private FileName() {}

    public static HBox of(String path) {
        int nameStart = path.lastIndexOf('/') + 1;
        Label name = Layout.styled(Type.CODE.line(path.substring(nameStart)), "file-name");
        HBox row = Layout.filling(Layout.row(8, name));
        if (nameStart > 1) {
            Label directory = Layout.filling(Type.CAPTION.line(path.substring(0, nameStart - 1)));
            directory.setTextOverrun(OverrunStyle.ELLIPSIS);
            directory.setPrefWidth(0);
            row.getChildren().add(directory);
        }
        return row;
    }
}
