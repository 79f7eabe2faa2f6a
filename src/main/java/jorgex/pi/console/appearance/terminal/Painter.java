package jorgex.pi.console.appearance.terminal;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import jorgex.pi.theme.screen.Glyph;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Style.Emphasis;

/** Paints rows of cells, with the first cell at the pen's origin. */
record Painter(GraphicsContext pen, CellSize cell, Inks inks) {
    /** Only Iosevka's regular face is bundled, so italics are slanted and bold is struck twice. */
    private static final double SLANT = 0.17;

    void paint(List<Line> lines) {
        pen.setFont(Font.font("Iosevka", cell.fontSize()));
        pen.setTextAlign(TextAlignment.CENTER);
        for (int row = 0; row < lines.size(); row++) {
            List<Glyph> glyphs = lines.get(row).glyphs();
            int top = row * cell.height();
            glyphs.forEach(glyph -> paintGround(glyph, top));
            glyphs.forEach(glyph -> paintText(glyph, top));
        }
    }

    /** A frame just outside a run, in the terminal's text colour, which shows on any of a theme's panels. */
    void frame(Run run, int row) {
        double stroke = cell.stroke();
        pen.setStroke(inks.text());
        pen.setLineWidth(stroke);
        pen.strokeRoundRect(
                run.from() * cell.width() - stroke * 1.5,
                row * cell.height() - stroke / 2,
                (run.to() - run.from()) * cell.width() + stroke * 3,
                cell.height() + stroke,
                stroke * 5,
                stroke * 5);
    }

    private void paintGround(Glyph glyph, int top) {
        if (!inks.background(glyph.style()).equals(inks.ground())) {
            pen.setFill(inks.background(glyph.style()));
            pen.fillRect(glyph.column() * cell.width(), top, glyph.width() * cell.width(), cell.height());
        }
    }

    private void paintText(Glyph glyph, int top) {
        int left = glyph.column() * cell.width();
        int width = glyph.width() * cell.width();
        pen.setFill(inks.foreground(glyph.style()));
        if (glyph.style().has(Emphasis.UNDERLINE)) {
            pen.fillRect(left, top + cell.baseline() + cell.stroke(), width, cell.stroke());
        }
        List<Shapes.Box> boxes = Shapes.of(glyph.text().charAt(0), cell);
        boxes.forEach(box -> pen.fillRect(left + box.x(), top + box.y(), box.width(), box.height()));
        if (boxes.isEmpty() && !glyph.isSpace()) {
            paintLetter(glyph, left + width / 2.0, top + cell.baseline());
        }
    }

    private void paintLetter(Glyph glyph, double middle, double baseline) {
        boolean italic = glyph.style().has(Emphasis.ITALIC);
        if (italic) {
            pen.save();
            pen.transform(1, 0, -SLANT, 1, SLANT * (baseline - cell.width() / 2.0), 0);
        }
        pen.fillText(glyph.text(), middle, baseline);
        if (glyph.style().has(Emphasis.BOLD)) {
            pen.fillText(glyph.text(), middle + cell.width() / 16.0, baseline);
        }
        if (italic) {
            pen.restore();
        }
    }
}
