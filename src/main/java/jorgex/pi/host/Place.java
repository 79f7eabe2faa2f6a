package jorgex.pi.host;

import java.nio.file.Path;

/** Somewhere that Pi may be installed, and why we look there. */
public record Place(Kind kind, Path path) {
    public enum Kind {
        CHOSEN("chosen by you"),
        MANAGED("managed install"),
        PATH("on PATH"),
        NPM("npm"),
        NVM("nvm"),
        FNM("fnm"),
        VOLTA("Volta"),
        MISE("mise"),
        ASDF("asdf"),
        PNPM("pnpm"),
        YARN("Yarn"),
        BUN("Bun"),
        HOMEBREW("Homebrew"),
        NIX("Nix");

        private final String description;

        Kind(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }
}
