package org.affectlab.cli.model.server;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.affectlab.cli.files.Sizes;
import org.affectlab.cli.shell.Failure;
import org.affectlab.cli.shell.Variables;
import org.affectlab.contracts.input.BadInput;

/**
 * Shares out the memory that models may take. It keeps accounts instead of asking what is free, since the system counts
 * mapped weights as free even while they are in use.
 */
final class Memory {
    static final String VARIABLE = "AFFECTLAB_MODEL_MEMORY_GB";

    private static final long FOR_THE_STACK = 2_000_000_000L;

    private final Map<Integer, Long> bySeat = new HashMap<>();

    /** The machine's memory, or its container's, less the stack's own; unless the user says otherwise. */
    static long limit(Variables shell) {
        return shell.get(VARIABLE)
                .map(String::strip)
                .map(typed -> {
                    if (!typed.matches("[0-9]{1,9}(\\.[0-9]+)?")) {
                        throw new BadInput(VARIABLE, "must be a number of gigabytes, such as 24");
                    }
                    return (long) (Double.parseDouble(typed) * 1e9);
                })
                .orElseGet(() -> Math.max(
                        0,
                        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                                        .getTotalMemorySize()
                                - FOR_THE_STACK));
    }

    static void require(String model, long bytes, long limit) {
        if (bytes > limit) {
            throw new Failure(model + " needs at least " + Sizes.inWords(bytes) + " of memory, and this machine has "
                    + Sizes.inWords(limit) + " for models: choose a smaller model or quantisation, lower its"
                    + " `contextTokens` in providers.yaml, or, if a graphics card has more, set " + VARIABLE + ".");
        }
    }

    /** The lowest free seat, from 1; empty while the other models leave too little. */
    synchronized OptionalInt take(long bytes, long limit) {
        if (bySeat.values().stream().mapToLong(Long::longValue).sum() + bytes > limit) {
            return OptionalInt.empty();
        }
        OptionalInt seat = IntStream.iterate(1, n -> n + 1)
                .filter(n -> !bySeat.containsKey(n))
                .findFirst();
        bySeat.put(seat.orElseThrow(), bytes);
        return seat;
    }

    synchronized void giveBack(int seat) {
        bySeat.remove(seat);
    }
}
