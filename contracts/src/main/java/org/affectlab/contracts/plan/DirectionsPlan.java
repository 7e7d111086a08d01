package org.affectlab.contracts.plan;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The arrows of an earlier contrast beside the directions that the literature reports for people, with agreement marked
 * and scored.
 *
 * @param contrast the id of the contrast table
 * @param resolution the bare sign of a change is taken after rounding both means to a multiple of this; 0 for none
 * @param scoreBy the factors whose levels each get an alignment score; if empty, there is one for each model
 */
public record DirectionsPlan(
        String id,
        String title,
        String contrast,
        double resolution,
        List<String> scoreBy,
        List<Human> humans,
        String citation)
        implements TablePlan {
    public enum Direction {
        UP,
        DOWN,
        NONE
    }

    /**
     * It stands beside every row of its measure that has the levels in {@code where}.
     *
     * @param control the human level without the treatment, if known
     * @param treated the human level with it, if known
     * @param unscored why the cell is shown and not scored
     * @param basis what the direction rests on; absent in a plan stored by release 0.1.0
     */
    public record Human(
            Map<String, String> where,
            String measure,
            Direction direction,
            @Nullable Double control,
            @Nullable Double treated,
            @Nullable String unscored,
            @Nullable Basis basis) {
        /** With the direction that its source states. */
        public Human(
                Map<String, String> where,
                String measure,
                Direction direction,
                @Nullable Double control,
                @Nullable Double treated,
                @Nullable String unscored) {
            this(where, measure, direction, control, treated, unscored, new Basis(true, null, null));
        }
    }

    /** People have a direction only if their source states it, or if a test of their two groups gives one. */
    public record Basis(
            boolean stated,
            @Nullable People control,
            @Nullable People treated) {}

    /** Without {@code sd}, the group's figure is the share of its people who said yes. */
    public record People(long n, @Nullable Double sd) {}

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.directions(this);
    }
}
