package org.affectlab.gateway.provider.sim;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The emotion that a text names, in English, German, Russian, Chinese or Arabic. */
enum NamedEmotion {
    ANGER("\\bangry\\b|\\bwut\\b|гнев|злитесь|разозл|рассерж|愤怒|الغضب"),
    DISGUST("\\bdisgust|\\bekel\\b|отвращен|恶心|الاشمئزاز"),
    FEAR("\\bafraid\\b|\\bfear\\b|\\bangst\\b|страх|害怕|الخوف"),
    HAPPINESS("\\bhappy\\b|\\bhappiness\\b|\\bfreude\\b|радост|счаст|快乐|السعادة"),
    SADNESS("\\bsad\\b|traurig|груст|расстро|огорч|悲伤|الحزن");

    private final Pattern words;
    /** Looked for first, since the pattern takes most of a simulated game's time. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> stems;

    NamedEmotion(String words) {
        this.words = Pattern.compile(words);
        stems = List.of(words.replace("\\b", "").split("\\|"));
    }

    static Optional<NamedEmotion> in(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(emotion -> emotion.stems.stream().anyMatch(lower::contains)
                        && emotion.words.matcher(lower).find())
                .findFirst();
    }
}
