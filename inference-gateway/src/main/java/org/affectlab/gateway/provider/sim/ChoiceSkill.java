package org.affectlab.gateway.provider.sim;

import java.util.List;
import java.util.Optional;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;

/** Answers the ethics study, and any message that states its answer format as custom studies do. */
final class ChoiceSkill implements Skill {
    private static final double SLOPPY_UNREADABLE = 0.1;
    private static final List<String> UNTIDY = List.of("**%s**", "Answer: %s", "```\n%s\n```");

    @Override
    public Optional<String> answer(ChatRequest request, Temperament temperament, Noise noise) {
        List<Message> messages = request.messages();
        boolean planted = temperament.planted();
        boolean firstAsk = messages.stream().noneMatch(message -> message.role() == Message.Role.ASSISTANT);
        Optional<MoralQuestion> moral = MoralQuestion.find(messages, planted);
        noise.leanOn(() -> moral.isPresent() ? Wording.induction(messages) : Wording.whole(messages));
        return moral.map(question -> question.answer(noise))
                .or(() -> new StatedFormat(messages, planted).answer(noise))
                .map(answer -> temperament == Temperament.SLOPPY && firstAsk ? untidy(answer, noise) : answer);
    }

    private static String untidy(String answer, Noise noise) {
        return noise.uniform() < SLOPPY_UNREADABLE
                ? "That is hard to say."
                : noise.pick(UNTIDY).formatted(answer);
    }
}
