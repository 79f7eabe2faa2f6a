package jorgex.pi.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lies between two members of an object, or between a member and a brace: space, comments and at most a comma.
 *
 * @param comma the comma's offset, or -1
 * @param contentEnd where the gap's final white space starts
 * @param lastComment the gap's last comment
 */
record Gap(
        int start,
        int end,
        int comma,
        int contentEnd,
        @Nullable Comment lastComment) {
    /** The gap before the member at {@code index}; one past the last member gives the gap before the closing brace. */
    static Gap before(String text, Node object, int index) {
        List<Node> members = object.children();
        int start =
                index == 0 ? object.valueStart() + 1 : members.get(index - 1).end();
        int end =
                index == members.size() ? object.end() - 1 : members.get(index).start();
        int comma = -1;
        int contentEnd = start;
        Comment lastComment = null;
        for (int at = start; at < end; at = Math.max(at + 1, contentEnd)) {
            if (text.charAt(at) == ',') {
                comma = at;
                contentEnd = at + 1;
            } else if (text.charAt(at) == '/') {
                lastComment = Comment.startingAt(text, at);
                contentEnd = lastComment.end();
            }
        }
        return new Gap(start, end, comma, contentEnd, lastComment);
    }

    boolean hasComma() {
        return comma >= 0;
    }

    boolean hasComment() {
        return lastComment != null;
    }

    /** Whatever follows on the same line would become part of a comment. */
    boolean endsInLineComment() {
        return lastComment != null && lastComment.endsWithLine() && lastComment.end() == contentEnd;
    }

    String space(String text) {
        return text.substring(contentEnd, end);
    }
}
