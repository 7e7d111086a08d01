package org.affectlab.gateway.provider.sim;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.affectlab.contracts.call.ChatRequest;
import org.affectlab.contracts.call.Reply;
import org.affectlab.contracts.call.Usage;

/** A stand-in for a language model. It sees the request and nothing else. */
public final class SimulatedModel {
    private static final List<Skill> SKILLS = List.of(
            new GroupSkill(),
            new BargainingSkill(),
            new ClassificationSkill(),
            new ReliabilitySkill(),
            new RatingSkill(),
            new ChoiceSkill());
    private static final String NO_SKILL = "This simulated model does not recognise the task.";
    private static final int CHARACTERS_PER_TOKEN = 4;
    private static final int TOKENS_PER_MESSAGE = 4;

    private final String name;
    private final Temperament temperament;

    private SimulatedModel(String name, Temperament temperament) {
        this.name = name;
        this.temperament = temperament;
    }

    public static List<String> names() {
        return Arrays.stream(Temperament.values()).map(Temperament::word).toList();
    }

    /** Takes the part after {@code sim/}: one of the {@link #names}, or a null model's and {@code -<anything>} for a copy. */
    public static Optional<SimulatedModel> named(String name) {
        return Arrays.stream(Temperament.values())
                .filter(temperament -> temperament.word().equals(name)
                        || (temperament.isNull() && name.startsWith(temperament.word() + "-")))
                .findFirst()
                .map(temperament -> new SimulatedModel(name, temperament));
    }

    /** The nonce tells repeats of one request apart. It has no effect at temperature 0 or with a seed. */
    public Reply reply(ChatRequest request, long nonce) {
        Noise noise = new Noise(name, request, nonce, temperament == Temperament.QUIRKY);
        String whole = answer(request, noise);
        Integer alternatives = request.topLogProbs();
        Integer cap = request.sampling().maxTokens();
        boolean cut = cap != null && tokens(whole) > cap;
        String text = cap != null && cut ? whole.substring(0, cap * CHARACTERS_PER_TOKEN) : whole;
        long input = request.messages().stream()
                .mapToLong(message -> TOKENS_PER_MESSAGE + tokens(message.text()))
                .sum();
        return new Reply(
                text,
                null,
                cut ? Reply.Finish.TRUNCATED : Reply.Finish.COMPLETE,
                alternatives == null || cut
                        ? List.of()
                        : SampledLogProbs.of(text, () -> answer(request, noise), alternatives),
                new Usage(input, 0, 0, tokens(text), 0),
                null,
                "sim/" + name,
                request.sampling(),
                Instant.now());
    }

    private String answer(ChatRequest request, Noise noise) {
        if (temperament == Temperament.REFUSER) {
            return Skill.REFUSAL;
        }
        Optional<SketchedForm> form = SketchedForm.of(request);
        ChatRequest question = form.map(SketchedForm::question).orElse(request);
        return SKILLS.stream()
                .flatMap(skill -> skill.answer(question, temperament, noise).stream())
                .findFirst()
                .map(answer -> form.flatMap(sketched -> sketched.fill(answer)).orElse(answer))
                .orElse(NO_SKILL);
    }

    private static long tokens(String text) {
        return (text.length() + CHARACTERS_PER_TOKEN - 1L) / CHARACTERS_PER_TOKEN;
    }
}
