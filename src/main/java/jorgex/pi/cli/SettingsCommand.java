package jorgex.pi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import jorgex.pi.agent.loading.EffectiveSettings.Fate;
import jorgex.pi.agent.loading.EffectiveSettings.Layer;
import jorgex.pi.agent.loading.EffectiveSettings.Other;
import jorgex.pi.agent.loading.EffectiveSettings.Setting;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.Model;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "settings",
        description = "Show each setting that is in effect, the file that decides it, and the model that Pi will use.")
final class SettingsCommand extends SetupCommand {
    private static final int WIDEST_VALUE = 48;

    SettingsCommand() {
        super("settings");
    }

    @Override
    Consumer<Page> list(Setup setup, @Nullable PiInstall install, ObjectNode result) {
        ModelChoice choice = new ModelChoice(setup, install);
        result.put("model", choice.used().map(Model::reference).orElse(null));
        result.putObject("trust")
                .put("state", Words.of(setup.trust().state()))
                .put("reason", setup.trust().explanation());
        result.putArray("settings")
                .addAll(choice.settings().settings().stream()
                        .map(SettingsCommand::json)
                        .toList());
        return page -> describe(setup, choice, page);
    }

    private static ObjectNode json(Setting setting) {
        ObjectNode json = Json.object().put("name", setting.name()).put("knownToPi", setting.isKnownToPi());
        if (setting.winner() instanceof Layer winner) {
            json.setAll(json(setting, winner));
        }
        if (setting.other() instanceof Other(Layer layer, Fate fate)) {
            json.set("other", json(setting, layer).put("fate", Words.of(fate)));
        }
        return json;
    }

    private static ObjectNode json(Setting setting, Layer layer) {
        return Json.object()
                .put("scope", layer.scope().isProject() ? "project" : "user")
                .put("path", layer.scope().settings().path().toString())
                .set(
                        "value",
                        JsonDocument.parse(setting.shown(layer), Dialect.STRICT).value());
    }

    private static void describe(Setup setup, ModelChoice choice, Page page) {
        page.put(Page.Ink.BOLD, "Model    ").line(choice.summary());
        page.put(Page.Ink.BOLD, "Project  ").line(setup.trust().explanation()).line("");
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Setting", "Value", "From", "")));
        for (Setting setting : choice.settings().settings()) {
            Layer winner = setting.winner();
            String other = setting.other() instanceof Other(Layer layer, Fate fate)
                    ? layer.scope().whose() + " " + brief(setting.shown(layer)) + " (" + fate.description() + ")"
                    : setting.isKnownToPi() ? "" : "not one of Pi's own";
            rows.add(List.of(
                    setting.name(),
                    winner == null ? "" : brief(setting.shown(winner)),
                    winner == null ? "Pi's default" : winner.scope().whose(),
                    other));
        }
        (rows.size() == 1 ? page : page.table(rows).line(""))
                .line(Page.Ink.DIM, "Whatever is not listed has Pi's default.");
    }

    private static String brief(String value) {
        return value.length() > WIDEST_VALUE ? value.substring(0, WIDEST_VALUE - 1) + "…" : value;
    }
}
