package org.affectlab.cli.model.gguf;

/** IEEE 754 binary16, which the JDK has only from version 20. */
final class Half {
    private static final int SIGN = 0x8000;
    private static final int INFINITY = 0x7c00;
    private static final int SMALLEST_EXPONENT = -14;
    private static final int FRACTION_BITS = 10;

    private Half() {}

    /** Rounds to the nearest value, ties to even. */
    static short of(float value) {
        int exponent = Math.max(Math.getExponent(value), SMALLEST_EXPONENT);
        int significand = (int) Math.rint(Math.scalb(Math.abs(value), FRACTION_BITS - exponent));
        // The significand's leading one, or its carry, adds itself to the exponent's field.
        int magnitude = ((exponent - SMALLEST_EXPONENT) << FRACTION_BITS) + significand;
        Unconvertible.unless(Float.isFinite(value) && magnitude < INFINITY, "a weight does not fit in 16 bits");
        return (short) (((Float.floatToRawIntBits(value) >>> 16) & SIGN) | magnitude);
    }

    static float toFloat(short half) {
        int field = (half & INFINITY) >> FRACTION_BITS;
        int fraction = half & ((1 << FRACTION_BITS) - 1);
        if ((half & INFINITY) == INFINITY) {
            return Float.NaN;
        }
        int significand = field == 0 ? fraction : fraction | (1 << FRACTION_BITS);
        float magnitude = Math.scalb((float) significand, Math.max(field - 1, 0) + SMALLEST_EXPONENT - FRACTION_BITS);
        return half < 0 ? -magnitude : magnitude;
    }
}
