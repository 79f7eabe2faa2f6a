package jorgex.pi.json;

/** A place in a text as an editor counts it, from line 1 and column 1. */
public record Position(int line, int column) {
    @Override
    public String toString() {
        return "line " + line + ", column " + column;
    }
}
