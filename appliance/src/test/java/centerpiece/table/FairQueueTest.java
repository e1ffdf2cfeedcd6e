package centerpiece.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private final FairQueue<String> queue = new FairQueue<>(3);

    @Test
    void oneSendersBacklogHoldsUpAnotherForOneTaskAndFillsOnlyItsOwnRoom() throws InterruptedException {
        List<Boolean> taken = new ArrayList<>();
        for (String task : List.of("a1", "a2", "a3", "a4", "b1", "b2")) {
            taken.add(queue.offer(task.substring(0, 1), task, 0));
        }
        assertThat(taken).containsExactly(true, true, true, false, true, true);
        List<String> order = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            order.add(queue.poll(1));
        }
        assertThat(order).containsExactly("a1", "b1", "a2", "b2", "a3");
    }
}
