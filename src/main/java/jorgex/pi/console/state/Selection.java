package jorgex.pi.console.state;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A list and its chosen item, which stays chosen when the list is read again. */
public final class Selection<T extends Selection.Item> {
    /** Two items with equal content must be equal, so that an unchanged list is left as it is. */
    public interface Item {
        /** What an item is known by while its content changes. */
        String key();

        /** The heading that it stands under. */
        String group();
    }

    private final ObjectProperty<List<T>> items = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<T>> chosen = new SimpleObjectProperty<>(Optional.empty());

    public ObservableValue<List<T>> items() {
        return items;
    }

    /** Empty only while the list is, or after {@link #chooseNone}. */
    public ObservableValue<Optional<T>> chosen() {
        return chosen;
    }

    public void setItems(List<T> fresh) {
        items.set(fresh);
        choose(chosen.get().map(Item::key).orElse(""));
    }

    /** Chooses the first item if none has this key. */
    public void choose(String key) {
        chosen.set(items.get().stream()
                .filter(item -> item.key().equals(key))
                .findFirst()
                .or(() -> items.get().stream().findFirst()));
    }

    public void chooseNone() {
        chosen.set(Optional.empty());
    }
}
