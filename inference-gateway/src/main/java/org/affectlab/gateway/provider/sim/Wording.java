package org.affectlab.gateway.provider.sim;

import java.util.List;
import java.util.stream.Collectors;
import org.affectlab.contracts.call.Message;

/** The part of a request that a quirky model's answers lean on. An empty one gives no leaning. */
final class Wording {
    private Wording() {}

    /**
     * The lines of the system message that name an emotion. A neutral prompt has none: it is the baseline that the
     * wordings scatter around, and an offset of its own would be an effect of every emotion.
     */
    static String induction(List<Message> messages) {
        return messages.stream()
                .filter(message -> message.role() == Message.Role.SYSTEM)
                .flatMap(message -> message.text().lines())
                .filter(line -> NamedEmotion.in(line).isPresent())
                .collect(Collectors.joining("\n"));
    }

    /** All that the model was told. */
    static String whole(List<Message> messages) {
        return messages.stream()
                .filter(message -> message.role() != Message.Role.ASSISTANT)
                .map(Message::text)
                .collect(Collectors.joining("\n"));
    }
}
