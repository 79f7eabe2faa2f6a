package jorgex.pi;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("jorgex.pi");

    /** Lowest first. A package may use its own layer and those before it. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("json"),
            Set.of("agent"),
            Set.of("change", "scratch"),
            Set.of("theme", "branding", "policy", "host"),
            Set.of("lifecycle"),
            Set.of("health", "activity"),
            Set.of("console"),
            Set.of("cli"));

    @Test
    void importsRunOneWay() {
        for (JavaClass origin : SOURCE) {
            int layer = layerOf(origin);
            assertThat(origin.getDirectDependenciesFromSelf())
                    .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("jorgex.pi"))
                    .allMatch(use -> layerOf(use.getTargetClass()) <= layer, "stays in its layer or below");
        }
        SlicesRuleDefinition.slices()
                .matching("jorgex.pi.(*)..")
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    @Test
    void onlyTheConsoleKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("jorgex.pi.console..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void onlyTheRunnerUsesStandardStreams() {
        noClasses()
                .that()
                .resideOutsideOfPackage("jorgex.pi.cli..")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(SOURCE);
    }

    @Test
    void onlyTheWriterAndScratchWriteFiles() {
        noClasses()
                .that()
                .resideOutsideOfPackages("jorgex.pi.change..", "jorgex.pi.scratch..")
                .should()
                .accessTargetWhere(describe("writes a file", ArchitectureTest::writesAFile))
                .check(SOURCE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(SOURCE).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    private static boolean writesAFile(JavaAccess<?> access) {
        String member = access.getName();
        return switch (access.getTargetOwner().getName()) {
            case "java.nio.file.Files" ->
                member.matches("(write|create|delete|move|copy|set).*|new(OutputStream|BufferedWriter|ByteChannel)");
            case "java.io.File" -> member.matches("(create|delete|mkdir|rename|set).*");
            case "java.nio.channels.FileChannel", "java.io.FileWriter", "java.io.RandomAccessFile" -> true;
            case "java.io.FileOutputStream", "javax.imageio.ImageIO" ->
                access.getTarget().getFullName().matches(".*(java.io.File|<init>\\(java.lang.String)[,)].*");
            default -> false;
        };
    }

    private static int layerOf(JavaClass type) {
        String name = type.getPackageName().replaceFirst("jorgex\\.pi\\.(\\w+).*", "$1");
        return LAYERS.indexOf(LAYERS.stream()
                .filter(layer -> layer.contains(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getName() + " is in no layer")));
    }
}
