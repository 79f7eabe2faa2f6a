package jorgex.pi.change;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.zip.CRC32;

/** Enough to recognise a text again, and far quicker than a hash on a cold JVM. Nothing is deleted on its word. */
final class Checksum {
    private Checksum() {}

    static String of(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
