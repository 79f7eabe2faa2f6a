package jorgex.pi.cli;

import java.util.function.Consumer;
import jorgex.pi.health.Inspection.Failure;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What a command found or did: as JSON, and as text that is only written if someone asks for it. */
record Reply(ObjectNode result, @Nullable Failure failure, Consumer<Page> text) {}
