package jorgex.pi.console.permissions;

import java.util.List;
import jorgex.pi.policy.ToolCall;

/** The kinds of call that can be tried, each with some worth trying. */
enum Kind {
    COMMAND(
            "Command",
            "bash",
            "Type a shell command",
            "git status",
            "git -C app rebase main",
            "cat .env",
            "sudo make install",
            "{ dd if=a of=b; }"),
    READ("Read", "read", "Type the path of a file to read", "README.md", ".env", ".env.example", "~/.ssh/config"),
    WRITE("Write", "write", "Type the path of a file to write", "notes.md", "../other/notes.md", "server.key"),
    MCP("MCP", "mcp", "Type an MCP tool, as server:tool", "context7:query-docs", "engram:mem_save"),
    OTHER(
            "Other",
            "",
            "Type a tool's name, and then its input",
            "web_search",
            "edit src/main.ts",
            "skill deploy",
            "powershell");

    final String title;
    final String prompt;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes an unmodifiable list.
    final List<String> examples;

    private final String tool;

    Kind(String title, String tool, String prompt, String... examples) {
        this.title = title;
        this.tool = tool;
        this.prompt = prompt;
        this.examples = List.of(examples);
    }

    ToolCall callOf(String typed) {
        String[] halves = typed.strip().split("\\s+", 2);
        return this == OTHER
                ? ToolCall.typed(halves[0], halves.length > 1 ? halves[1] : "")
                : ToolCall.typed(tool, typed);
    }
}
