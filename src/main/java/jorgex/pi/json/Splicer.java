package jorgex.pi.json;

import java.util.List;

/** Adds or takes away one member of an object or item of a list, in the style of the text around it. Each undoes the other. */
final class Splicer {
    /** A text with a member in it, and where that is. */
    record Written(String text, int memberStart, int valueStart) {}

    private final String text;
    private final Node root;
    private final Node object;
    private final String newline;

    Splicer(String text, Node root, Node object) {
        this.object = object;
        this.text = text;
        this.root = root;
        int nextBreak = text.indexOf('\n', object.valueStart());
        int nearestBreak = nextBreak < 0 ? text.lastIndexOf('\n') : nextBreak;
        this.newline = nearestBreak > 0 && text.charAt(nearestBreak - 1) == '\r' ? "\r\n" : "\n";
    }

    Written insert(String quotedKey, String value) {
        List<Node> members = object.children();
        return append(quotedKey + ":" + spaceAfterColon(members.isEmpty() ? object : members.getLast()) + value, value);
    }

    /** The member ends in its value. A list's item is nothing else. */
    Written append(String member, String value) {
        List<Node> members = object.children();
        Gap tail = Gap.before(text, object, members.size());
        String added = members.isEmpty()
                ? asFirstMember(tail, member)
                : separator(tail) + member + (tail.hasComma() ? "," : "");
        String comma = members.isEmpty() || tail.hasComma() ? "" : ",";
        String result = new StringBuilder(text)
                .insert(tail.contentEnd(), added)
                .insert(tail.start(), comma)
                .toString();
        int start = tail.contentEnd() + comma.length() + added.indexOf(member);
        return new Written(result, start, start + member.length() - value.length());
    }

    /** The vacancy is what stands between the braces if nothing else is left there. */
    String remove(int index, String vacancy) {
        Node member = object.children().get(index);
        Gap before = Gap.before(text, object, index);
        Gap after = Gap.before(text, object, index + 1);
        String ownComments = commentsInside(member);
        StringBuilder result = new StringBuilder(text);
        if (index == 0 && !before.hasComment() && !after.hasComment() && ownComments.isEmpty()) {
            return object.children().size() == 1
                    ? result.replace(before.start(), after.end(), vacancy).toString()
                    : result.delete(member.start(), after.end()).toString();
        }
        if (after.hasComma()) {
            result.deleteCharAt(after.comma());
        }
        String restOfLine = restOfLine(result, member.end());
        boolean lineIsNeeded = !ownComments.isEmpty()
                || restOfLine.startsWith("/")
                || (before.endsInLineComment() && !restOfLine.isEmpty());
        result.replace(lineIsNeeded ? member.start() : before.contentEnd(), member.end(), ownComments);
        if (!after.hasComma() && before.hasComma()) {
            result.deleteCharAt(before.comma());
        }
        return result.toString();
    }

    private String asFirstMember(Gap inside, String member) {
        String space = inside.space(text);
        String indent = indentOfLineAt(object.start());
        if (space.contains("\n") || inside.endsInLineComment()) {
            return newline + indent + indentStep() + member;
        }
        boolean opensOntoLines = space.isEmpty() && !inside.hasComment() && (isRoot(object) || startsALine(object));
        return opensOntoLines ? newline + indent + indentStep() + member + newline + indent : space + member;
    }

    private String separator(Gap tail) {
        Node last = object.children().getLast();
        return startsALine(last) || tail.endsInLineComment()
                ? newline + indentOfLineAt(last.start())
                : spaceAfterColon(last);
    }

    private String spaceAfterColon(Node member) {
        return !isRoot(member) && text.charAt(member.valueStart() - 1) == ':' ? "" : " ";
    }

    private String indentStep() {
        List<Node> members = root.children();
        return !members.isEmpty() && startsALine(members.getFirst())
                ? indentOfLineAt(members.getFirst().start())
                : "  ";
    }

    private String commentsInside(Node member) {
        StringBuilder kept = new StringBuilder();
        for (Comment comment : Comment.within(text, member.start(), member.end())) {
            kept.append(text, comment.start(), comment.end()).append(newline).append(indentOfLineAt(member.start()));
        }
        return kept.toString();
    }

    private boolean isRoot(Node node) {
        return node.start() == root.start();
    }

    private boolean startsALine(Node member) {
        return lineStart(member.start()) + indentOfLineAt(member.start()).length() == member.start();
    }

    private String indentOfLineAt(int offset) {
        int start = lineStart(offset);
        int end = start;
        while (text.charAt(end) == ' ' || text.charAt(end) == '\t') {
            end++;
        }
        return text.substring(start, end);
    }

    private int lineStart(int offset) {
        return text.lastIndexOf('\n', offset) + 1;
    }

    private static String restOfLine(StringBuilder text, int offset) {
        int end = text.indexOf("\n", offset);
        return text.substring(offset, end < 0 ? text.length() : end).strip();
    }
}
