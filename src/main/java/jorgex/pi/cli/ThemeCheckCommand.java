package jorgex.pi.cli;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.theme.Fault;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.Notation;
import jorgex.pi.theme.Rgb;
import jorgex.pi.theme.Terminal;
import jorgex.pi.theme.Theme;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "check", description = "Say which releases of Pi load a theme, why not, and how well it reads.")
final class ThemeCheckCommand extends ReportingCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "NAME|FILE",
            converter = NotEmpty.class,
            description = "Default: the selected theme, or both of a pair.")
    @Nullable
    String theme;

    @Option(
            names = "--background",
            paramLabel = "COLOUR",
            converter = Background.class,
            description = "The terminal's background, as #rrggbb. Default: dark or light, to suit the theme.")
    @Nullable
    Rgb background;

    @Option(names = "--256-colours", description = "Measure as on a terminal without true colour.")
    boolean approximate;

    @Mixin
    PiOption pi = new PiOption();

    ThemeCheckCommand() {
        super("theme");
    }

    @Override
    Reply reply(Context context) {
        PiOption.Found found = pi.look(context);
        Gallery gallery = found.gallery();
        List<Theme> themes = theme != null
                ? List.of(found.theme(theme))
                : gallery.entries().stream()
                        .filter(Gallery.Entry::isSelected)
                        .map(Gallery.Entry::theme)
                        .toList();
        List<ThemeReport> reports = themes.stream()
                .map(each -> new ThemeReport(each, terminalFor(each)))
                .toList();
        ObjectNode result = ThemeJson.result(found);
        ArrayNode checked = result.putArray("checked");
        reports.forEach(report -> checked.add(report.json()));
        List<Release> judges =
                found.search().install() == null ? List.of(Release.values()) : List.of(gallery.release());
        List<Problem> ofSetting = theme == null ? problemsOfSetting(gallery) : List.of();
        Failure failure = Stream.concat(problemsOf(themes, judges), ofSetting.stream())
                .map(problem -> new Failure("theme", problem))
                .findFirst()
                .orElse(null);
        return new Reply(result, failure, page -> {
            reports.forEach(report -> report.describe(page, context.home().environment()));
            ofSetting.forEach(problem -> page.heading(problem.message()).line(problem.remedy()));
            if (reports.isEmpty() && ofSetting.isEmpty()) {
                page.line("Pi uses a theme of its own, so there is no file to check. Name a theme to check it.");
            }
        });
    }

    private Terminal terminalFor(Theme checked) {
        return (background == null ? Terminal.suiting(checked) : Terminal.on(background)).withTrueColour(!approximate);
    }

    private static Stream<Problem> problemsOf(List<Theme> themes, List<Release> judges) {
        return themes.stream()
                .flatMap(checked -> judges.stream().flatMap(release -> checked.faults(release).stream()))
                .map(Fault::flaw)
                .map(flaw -> flaw.as("INVALID_THEME"));
    }

    /** A theme that Pi rejects has its own faults to show; any other that it misses needs the reason. */
    private static List<Problem> problemsOfSetting(Gallery gallery) {
        Stream<Problem> unread = gallery.flaws().stream()
                .filter(flaw -> flaw.path().equals(gallery.selectedIn()))
                .map(Flaw::inConfig);
        Stream<Problem> missed = gallery.missing().stream().flatMap(name -> {
            Gallery.Entry entry = gallery.named(name);
            String message = "Pi does not find the selected theme \"" + name + "\", and uses its default.";
            String remedy = entry == null ? PiOption.SEE_LIST : entry.reach().explanation();
            return entry != null && entry.reach() == Reach.REJECTED
                    ? Stream.empty()
                    : Stream.of(new Problem("THEME_NOT_FOUND", message, remedy));
        });
        return Stream.concat(unread, missed).toList();
    }

    static final class Background implements ITypeConverter<Rgb> {
        @Override
        public Rgb convert(String value) {
            if (Notation.parse(value) instanceof Rgb rgb) {
                return rgb;
            }
            throw new TypeConversionException("write it as '#rrggbb'");
        }
    }
}
