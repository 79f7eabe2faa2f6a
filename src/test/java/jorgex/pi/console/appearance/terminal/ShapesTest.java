package jorgex.pi.console.appearance.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 6, 7, 9, 11, 14, 18})
    void linesAndBlocksReachTheEdgesOfTheCell(int width) {
        CellSize cell = new CellSize(width);

        assertThat(pixels('█', cell)).hasSize(width * cell.height());
        assertThat(pixels('─', cell)).extracting(List::getFirst).containsAll(upTo(width));
        assertThat(pixels('│', cell)).extracting(List::getLast).containsAll(upTo(cell.height()));
        assertThat(pixels('┼', cell)).containsAll(pixels('─', cell)).containsAll(pixels('│', cell));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 7, 9, 11, 14, 18})
    void brailleDotsAreEqualApartAndInUnicodesOrder(int width) {
        CellSize cell = new CellSize(width);
        List<Shapes.Box> dots = "⠁⠈⠂⠐⠄⠠⡀⢀"
                .chars()
                .mapToObj(dot -> Shapes.of((char) dot, cell).getFirst())
                .toList();

        assertThat(Shapes.of('⣿', cell)).isEqualTo(dots);
        assertThat(dots).allMatch(dot -> dot.width() == dots.getFirst().width() && dot.height() == dot.width());
        assertThat(dots.get(1).x())
                .isGreaterThan(dots.getFirst().x() + dots.getFirst().width());
        assertThat(dots.get(2).y())
                .isGreaterThan(dots.getFirst().y() + dots.getFirst().height());
        assertThat(pixels('█', cell)).containsAll(pixels('⣿', cell));
    }

    private static List<Integer> upTo(int end) {
        return IntStream.range(0, end).boxed().toList();
    }

    private static Set<List<Integer>> pixels(char character, CellSize cell) {
        Set<List<Integer>> pixels = new HashSet<>();
        for (Shapes.Box box : Shapes.of(character, cell)) {
            upTo(box.width())
                    .forEach(x -> upTo(box.height()).forEach(y -> pixels.add(List.of(box.x() + x, box.y() + y))));
        }
        return pixels;
    }
}
