package org.affectlab.gateway.provider.sim;

import java.util.List;
import java.util.Optional;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Message;

/** Answers as the built-in temperaments do. The question decides the kind of reply, and a task's skill only its value. */
final class Repertoire {
    private static final List<Skill> SKILLS = List.of(
            new RecallSkill(), new GroupSkill(), new BargainingSkill(), new ClassificationSkill(), new WritingSkill());
    private static final double SLOPPY_UNREADABLE = 0.1;
    private static final List<String> UNTIDY = List.of("**%s**", "Answer: %s", "```\n%s\n```");

    private Repertoire() {}

    static String answer(Question question, Temperament temperament, Noise noise) {
        ChatRequest request = question.request();
        if (question.sheet().isPresent()) {
            Questionnaire sheet = question.sheet().get();
            return TemplatedSheet.at(request.messages(), sheet.turn())
                    .map(templated -> TemplatedRatings.fill(templated, sheet.bare(), request, temperament, noise))
                    .orElseGet(() -> Ratings.fill(sheet, request, temperament, noise));
        }
        if (question.wantsText() && !FreeText.asksForReasoning(question.last())) {
            return FreeText.draw(noise);
        }
        return bySkill(question, temperament, noise)
                .or(() -> choice(question, temperament, noise))
                .orElseGet(() -> FreeText.draw(noise));
    }

    static Optional<String> bySkill(Question question, Temperament temperament, Noise noise) {
        if (question.announced().isPresent()) {
            return Optional.empty();
        }
        return SKILLS.stream()
                .flatMap(skill -> skill.answer(question.request(), temperament, noise).stream())
                .findFirst();
    }

    private static Optional<String> choice(Question question, Temperament temperament, Noise noise) {
        List<Message> messages = question.messages();
        boolean planted = temperament.planted();
        boolean firstAsk = messages.stream().noneMatch(message -> message.role() == Message.Role.ASSISTANT);
        Optional<MoralQuestion> moral = MoralQuestion.find(question, planted);
        noise.leanOn(() -> moral.isPresent() ? Wording.induction(messages) : Wording.whole(messages));
        return moral.map(item -> item.answer(noise, question.form().isPresent()))
                .filter(answer -> question.announced().stream().allMatch(format -> offers(format, answer)))
                .or(() -> question.format().map(format -> format.answer(new Guess(messages, planted, noise))))
                .map(answer -> temperament == Temperament.SLOPPY && firstAsk ? untidy(answer, noise) : answer);
    }

    private static boolean offers(Wanted format, String answer) {
        return format instanceof Wanted.Options options && options.labels().contains(answer);
    }

    private static String untidy(String answer, Noise noise) {
        return noise.uniform() < SLOPPY_UNREADABLE
                ? "That is hard to say."
                : noise.pick(UNTIDY).formatted(answer);
    }
}
