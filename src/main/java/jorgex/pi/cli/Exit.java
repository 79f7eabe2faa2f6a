package jorgex.pi.cli;

/** The contract's exit codes. */
final class Exit {
    static final int SUCCESS = 0;
    static final int UNHEALTHY = 1;
    static final int USAGE = 2;
    static final int INTERNAL = 3;

    private Exit() {}
}
