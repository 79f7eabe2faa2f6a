package jorgex.pi.json;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Puts a harmless word in place of each credential, and of each command that would fetch one. */
public final class Dummies {
    private static final String DUMMY = "withheld";
    private static final Pattern CREDENTIAL = Pattern.compile(
            "(?i).*(?:api_?key|token|secret|password|authorization|cookie)|key|access|refresh|headers|env|apiKeys");

    private Dummies() {}

    /** Every other character stays, so that a reader that would trip on the original trips on this too. */
    public static String in(JsonDocument document) {
        List<Splice> splices = new ArrayList<>();
        find(document.root(), false, splices);
        Comment.within(document.text(), 0, document.text().length())
                .forEach(comment -> splices.add(new Splice(
                        comment.start(),
                        document.text().substring(comment.start(), comment.end()),
                        comment.endsWithLine() ? "//" : "/**/")));
        splices.sort(Comparator.comparingInt(Splice::offset));
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Splice splice : splices) {
            text.append(document.text(), copied, splice.offset()).append(splice.inserted());
            copied = splice.offset() + splice.removed().length();
        }
        return text.append(document.text().substring(copied)).toString();
    }

    /** Whether a credential's value is a command. */
    public static boolean fetchAKey(JsonNode value) {
        return value.propertyStream()
                        .anyMatch(member -> CREDENTIAL.matcher(member.getKey()).matches()
                                && member.getValue().stringValue("").startsWith("!"))
                || value.valueStream().anyMatch(Dummies::fetchAKey);
    }

    public static Map<String, String> in(Map<String, String> variables) {
        Map<String, String> harmless = new HashMap<>(variables);
        harmless.replaceAll((name, value) ->
                !value.isEmpty() && name.matches("(?i).*(?:KEY|TOKEN|SECRET|PASSWORD).*") ? DUMMY : value);
        return harmless;
    }

    private static void find(Node node, boolean isCredential, List<Splice> splices) {
        String value = node.value().stringValue("");
        boolean namesAVariable = value.matches("(?:Bearer )?\\$\\{?\\w+}?");
        if (!value.isEmpty() && !namesAVariable && (isCredential || WrittenKeys.isKey(node.key(), value))) {
            splices.add(new Splice(node.valueStart(), " ".repeat(node.end() - node.valueStart()), '"' + DUMMY + '"'));
        } else if (node.key().equals("expires") && node.value().isNumber()) {
            // So that Pi does not try to renew a dummy.
            splices.add(new Splice(node.valueStart(), " ".repeat(node.end() - node.valueStart()), "99999999999999"));
        }
        node.children()
                .forEach(child -> find(
                        child, isCredential || CREDENTIAL.matcher(child.key()).matches(), splices));
    }
}
