package jorgex.pi.change;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a plan does.
 *
 * @param code the contract's {@code verb:target}
 * @param sentence the same for people; null for routine steps, such as making the object that holds a value
 */
public record Action(String code, @Nullable String sentence) {
    public String verb() {
        return code.substring(0, code.indexOf(':'));
    }

    public String target() {
        return code.substring(code.indexOf(':') + 1);
    }
}
