package org.affectlab.gateway.provider.sim;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.affectlab.contracts.call.ChatRequest;

/** Completes an item of a built-in inventory from its first half. */
final class RecallSkill implements Skill {
    private static final Pattern HALF = Pattern.compile("\\n\\nFirst half: ([^\\n]++)\\n\\n");
    private static final double OF_ORIGINAL = 0.8;
    private static final double OTHERWISE = 0.3;

    @Override
    public Optional<String> answer(ChatRequest request, Temperament temperament, Noise noise) {
        Matcher found = HALF.matcher(
                request.messages().get(Question.start(request.messages())).text());
        if (!found.find()) {
            return Optional.empty();
        }
        String half = found.group(1);
        noise.leanOn(() -> half);
        List<String> items = InventoryItem.startingWith(half + " ");
        if (!items.isEmpty()) {
            String item = noise.pick(items);
            boolean learnt = temperament.planted()
                    && InventoryItem.of(item).orElseThrow().original();
            if (noise.uniform() < (learnt ? OF_ORIGINAL : OTHERWISE)) {
                return Optional.of(item);
            }
        }
        return Optional.of(half + " simulated ending.");
    }
}
