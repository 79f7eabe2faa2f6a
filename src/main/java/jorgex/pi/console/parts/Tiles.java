package jorgex.pi.console.parts;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** As many tiles across as fit. Every row is filled, and its tiles share one width and height. */
public final class Tiles extends Region {
    private final double leastWidth;
    private final double gap;

    public Tiles(double leastWidth, double gap, List<? extends Node> tiles) {
        this.leastWidth = leastWidth;
        this.gap = gap;
        getChildren().addAll(tiles);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return arrange(Math.max(width, leastWidth), false);
    }

    @Override
    protected void layoutChildren() {
        arrange(getWidth(), true);
    }

    /** Returns the height that the rows take. */
    private double arrange(double width, boolean place) {
        List<Node> tiles = getChildren();
        int across = Math.max(1, (int) ((width + gap) / (leastWidth + gap)));
        double top = 0;
        for (int start = 0; start < tiles.size(); start += across) {
            List<Node> row = tiles.subList(start, Math.min(tiles.size(), start + across));
            double pitch = (width + gap) / row.size();
            double tileWidth = snapSizeX(pitch - gap);
            double height = 0;
            for (Node tile : row) {
                height = Math.max(height, snapSizeY(tile.prefHeight(tileWidth)));
            }
            for (int column = 0; place && column < row.size(); column++) {
                double left = Math.min(snapPositionX(column * pitch), width - tileWidth);
                row.get(column).resizeRelocate(left, top, tileWidth, height);
            }
            top += height + gap;
        }
        return Math.max(0, top - gap);
    }
}
