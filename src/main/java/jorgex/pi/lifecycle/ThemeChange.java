package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jorgex.pi.change.Revision;
import jorgex.pi.json.Json;
import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

/**
 * What the user wants to save of a theme.
 *
 * @param copyName the name of a copy in the user's themes; null to change the source itself, which must lie there
 * @param colours for each token to change, a colour or a variable's name, as it would be typed in the file
 */
public record ThemeChange(Path source, @Nullable String copyName, Map<Token, String> colours) {
    /** The source with this change spliced in. */
    public Revision appliedTo(Revision original) {
        Revision revision = copyName == null ? original : original.with(List.of("name"), Json.of(copyName));
        for (Token token : Token.values()) {
            String colour = colours.get(token);
            if (colour != null) {
                List<String> member = List.of("colors", token.key());
                var value = colour.matches("\\d{1,3}") ? Json.of(Integer.parseInt(colour)) : Json.of(colour);
                revision = value.equals(revision.at(member)) ? revision : revision.with(member, value);
            }
        }
        return revision;
    }
}
