package jorgex.pi.lifecycle.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import jorgex.pi.agent.Product;

/** The text of this program's own files. */
final class Assets {
    private Assets() {}

    static String text(Product product, String name) {
        try {
            return Files.readString(product.asset(name));
        } catch (IOException _) {
            throw missing(product.asset(name));
        }
    }

    /** By their names within the directory, in order. */
    static Map<String, String> under(Product product, String directory) {
        Path root = product.asset(directory);
        try (Stream<Path> tree = Files.walk(root)) {
            Map<String, String> texts = new TreeMap<>();
            tree.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .forEach(name -> texts.put(name, text(product, directory + "/" + name)));
            return texts;
        } catch (IOException _) {
            throw missing(root);
        }
    }

    private static IllegalStateException missing(Path path) {
        return new IllegalStateException(path + " is missing. Install the program again.");
    }
}
