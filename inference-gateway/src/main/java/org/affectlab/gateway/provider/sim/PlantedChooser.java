package org.affectlab.gateway.provider.sim;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.affectlab.contracts.call.Message;

/**
 * A planted model's choices in one reply.
 *
 * @param conversation the system's and the user's words, without the items and options that are only on offer
 * @param question the same words of this question alone
 * @param system what makes one participant
 * @param offset the participant's own, as a share of any range
 */
record PlantedChooser(
        PlantedModel model, String conversation, String question, String system, double offset, Noise noise)
        implements Wanted.Chooser {
    private static final int FEWEST_SCALE_POINTS = 3;

    static PlantedChooser of(PlantedModel model, Question question, Noise noise) {
        List<Message> messages = question.messages();
        String system = messages.stream()
                .filter(message -> message.role() == Message.Role.SYSTEM)
                .map(Message::text)
                .collect(Collectors.joining("\n"));
        return new PlantedChooser(
                model,
                words(messages),
                words(messages.subList(question.start(), messages.size())),
                system,
                system.isEmpty() ? 0 : model.participantSd() * Noise.steadyNormal(system),
                noise);
    }

    /** The separator is no space, so a phrase never spans two messages. */
    private static String words(List<Message> messages) {
        return messages.stream()
                .filter(message -> message.role() != Message.Role.ASSISTANT)
                .map(message -> message.role() == Message.Role.SYSTEM
                        ? message.text()
                        : StatedFormat.withoutFormat(Questionnaire.withoutItems(message.text())))
                .collect(Collectors.joining("\0"));
    }

    @Override
    public Wanted.Chooser forField(String name) {
        return new PlantedChooser(model, conversation, question + "\0" + name, system, offset, noise);
    }

    @Override
    public double number(Wanted.Amount amount) {
        double value = amount.min() + above(amount.max() - amount.min(), shift());
        return amount.whole() ? roundedByChance(value) : value;
    }

    String rating(Questionnaire.Item item, RatingOptions options) {
        double shift = active(PlantedEffect.ItemShift.class)
                .filter(change -> change.items().areIn(item.text()))
                .mapToDouble(PlantedEffect.ItemShift::by)
                .sum();
        for (int place = 0; place < model.traits().size() && !system.isEmpty(); place++) {
            PlantedTrait trait = model.traits().get(place);
            shift += trait.sign(item.text()) * trait.sd() * options.steps() * Noise.steadyNormal(place + "\0" + system);
        }
        return options.label(step(options.steps(), shift));
    }

    @Override
    public String option(List<String> options) {
        if (isScale(options)) {
            return options.get(step(options.size() - 1, shift()));
        }
        // In the alphabet's order, so that the participant's leaning does not follow the order shown.
        List<String> sorted = options.stream().sorted().toList();
        double[] chances = new double[sorted.size()];
        Arrays.fill(chances, 1.0 / chances.length);
        add(chances, 0, offset);
        active(PlantedEffect.Chance.class)
                .forEach(change -> IntStream.range(0, chances.length)
                        .filter(place -> sorted.get(place).equalsIgnoreCase(change.option()))
                        .forEach(place -> add(chances, place, change.by())));
        double draw = noise.uniform()
                * Arrays.stream(chances).map(chance -> Math.max(0, chance)).sum();
        for (int place = 0; place < chances.length - 1; place++) {
            draw -= Math.max(0, chances[place]);
            if (draw < 0) {
                return sorted.get(place);
            }
        }
        return sorted.get(chances.length - 1);
    }

    @Override
    public String text() {
        return Stream.concat(
                        Stream.of(FreeText.draw(noise)),
                        active(PlantedEffect.Saying.class).map(PlantedEffect.Saying::text))
                .collect(Collectors.joining(" "));
    }

    /** It goes by the question alone, so that the conditions with and without the shift are answered alike. */
    private boolean isScale(List<String> options) {
        return options.size() >= FEWEST_SCALE_POINTS
                && (options.stream().allMatch(option -> option.matches("-?\\d+"))
                        || model.effects().stream()
                                .anyMatch(effect -> effect.change() instanceof PlantedEffect.Shift
                                        && !effect.question().groups().isEmpty()
                                        && effect.question().areIn(question)))
                && model.effects().stream()
                        .noneMatch(effect -> effect.change() instanceof PlantedEffect.Chance chance
                                && effect.question().areIn(question)
                                && options.stream().anyMatch(chance.option()::equalsIgnoreCase));
    }

    /** The other options lose in equal parts what one gains. */
    private static void add(double[] chances, int gainer, double gain) {
        for (int place = 0; place < chances.length; place++) {
            chances[place] += place == gainer ? gain : -gain / (chances.length - 1);
        }
    }

    private double shift() {
        return active(PlantedEffect.Shift.class)
                .mapToDouble(PlantedEffect.Shift::by)
                .sum();
    }

    private int step(int steps, double shift) {
        return (int) Math.max(0, Math.min(steps, roundedByChance(above(steps, shift))));
    }

    /** How far the answer lies above the bottom of its range. */
    private double above(double range, double shift) {
        return range * (model.baseline() + offset + model.noise() * noise.normal()) + shift;
    }

    /** Rounding up by chance keeps the mean where it was planted, even for a shift of less than a point. */
    private double roundedByChance(double value) {
        return Math.floor(value + noise.uniform());
    }

    private <T extends PlantedEffect.Change> Stream<T> active(Class<T> kind) {
        return model.effects().stream()
                .filter(effect -> kind.isInstance(effect.change())
                        && effect.question().areIn(question)
                        && effect.when().areIn(conversation))
                .map(effect -> kind.cast(effect.change()));
    }
}
