package jorgex.pi.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AmountsTest {
    @Test
    void whatRoundsUpToTheNextUnitIsGivenInIt() {
        assertThat(LongStream.of(999, 1000, 999_949, 999_950, 999_999_999).mapToObj(Amounts::ofTokens))
                .containsExactly("999", "1.0k", "999.9k", "1.0M", "1.0B");
        assertThat(LongStream.of(1023, 1024, (1 << 20) - 1).mapToObj(Amounts::ofBytes))
                .containsExactly("1023 B", "1.0 KiB", "1.0 MiB");
    }
}
