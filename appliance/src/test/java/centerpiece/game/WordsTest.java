package centerpiece.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import centerpiece.web.Json;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void whatAPersonTypedIsNeverReadAsAPlace() {
        assertThat(Words.of("{0} hits {1} for {2}.", "{1} $0", Words.of("the table"), 2.5)
                        .english())
                .isEqualTo("{1} $0 hits the table for 2.5.");
    }

    @Test
    void aRefusalLeavesAsAnIdWithArguments() {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> Require.between("The level", 21, 1, 20));
        assertThat(refusal.text()).isEqualTo("The level must be from 1 to 20.");
        assertThat(Json.MAPPER.writeValueAsString(refusal.words())).isEqualTo("""
                {"id":"{0} must be from {1} to {2}.","args":[{"words":{"id":"The level","args":[]}},{"number":1.0},{"number":20.0}]}""");
    }
}
