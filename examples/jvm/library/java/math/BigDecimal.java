package java.math;

/** The value is unscaled / 10^scale. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
  public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
  private final BigInteger unscaled;
  private final int scale;
  public BigDecimal(BigInteger unscaled, int scale) {
    this.unscaled = unscaled;
    this.scale = scale;
  }
  public BigDecimal(BigInteger value) { this(value, 0); }
  public BigDecimal(int value) { this((long) value); }
  public BigDecimal(long value) { this(BigInteger.valueOf(value)); }
  public BigDecimal(double value) {
    if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
    int doublings = 0, halvings = 0;
    for (; value != Math.rint(value); value *= 2) doublings++;
    for (; Math.abs(value) > 0x1p62; value /= 2) halvings++;
    unscaled =
        BigInteger.valueOf((long) value).shiftLeft(halvings).multiply(BigInteger.valueOf(5).pow(doublings));
    scale = doublings;
  }
  public BigDecimal(String text) {
    int e = Math.max(text.indexOf('e'), text.indexOf('E')), end = e < 0 ? text.length() : e,
        point = text.indexOf('.');
    unscaled = new BigInteger(
        point < 0 ? text.substring(0, end) : text.substring(0, point) + text.substring(point + 1, end));
    scale = (point < 0 ? 0 : end - point - 1) - (e < 0 ? 0 : Integer.parseInt(text.substring(e + 1)));
  }
  public static BigDecimal valueOf(long value) { return new BigDecimal(value); }
  public static BigDecimal valueOf(long unscaled, int scale) {
    return new BigDecimal(BigInteger.valueOf(unscaled), scale);
  }
  public static BigDecimal valueOf(double value) { return new BigDecimal(Double.toString(value)); }
  private BigInteger timesTenTo(int power) {
    return power <= 0 ? unscaled : unscaled.multiply(BigInteger.TEN.pow(power));
  }
  public BigInteger unscaledValue() { return unscaled; }
  public int scale() { return scale; }
  public int precision() { return unscaled.abs().toString().length(); }
  public int signum() { return unscaled.signum(); }
  public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
  public BigDecimal abs() { return signum() < 0 ? negate() : this; }
  public BigDecimal add(BigDecimal other) {
    return new BigDecimal(timesTenTo(other.scale - scale).add(other.timesTenTo(scale - other.scale)),
        Math.max(scale, other.scale));
  }
  public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }
  public BigDecimal multiply(BigDecimal other) {
    return new BigDecimal(unscaled.multiply(other.unscaled), scale + other.scale);
  }
  public BigDecimal pow(int exponent) { return new BigDecimal(unscaled.pow(exponent), scale * exponent); }
  public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }
  public BigDecimal subtract(BigDecimal other, MathContext context) { return subtract(other).round(context); }
  public BigDecimal multiply(BigDecimal other, MathContext context) { return multiply(other).round(context); }
  public BigDecimal pow(int exponent, MathContext context) { return pow(exponent).round(context); }
  public BigDecimal divide(BigDecimal other, int places, RoundingMode mode) {
    if (other.signum() == 0) throw new ArithmeticException("/ by zero");
    int shift = places - scale + other.scale, sign = signum() * other.signum();
    BigInteger divisor = other.timesTenTo(-shift);
    BigInteger[] parts = timesTenTo(shift).divideAndRemainder(divisor);
    int half = parts[1].abs().shiftLeft(1).compareTo(divisor.abs());
    boolean away = parts[1].signum() != 0 && switch (mode) {
      case UP -> true;
      case DOWN -> false;
      case CEILING -> sign > 0;
      case FLOOR -> sign < 0;
      case HALF_UP -> half >= 0;
      case HALF_DOWN -> half > 0;
      case HALF_EVEN -> half > 0 || half == 0 && parts[0].testBit(0);
      case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
    };
    return new BigDecimal(away ? parts[0].add(BigInteger.valueOf(sign)) : parts[0], places);
  }
  public BigDecimal divide(BigDecimal other, RoundingMode mode) { return divide(other, scale, mode); }
  public BigDecimal divide(BigDecimal other) {
    if (other.signum() == 0)
      throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
    BigDecimal quotient = divide(other, scale - other.scale + other.unscaled.bitLength(), RoundingMode.DOWN);
    if (quotient.multiply(other).compareTo(this) != 0)
      throw new ArithmeticException(
          "Non-terminating decimal expansion; no exact representable decimal result.");
    return quotient.stripZeros(scale - other.scale);
  }
  public BigDecimal divide(BigDecimal other, MathContext context) {
    if (context.getPrecision() == 0 || other.signum() == 0) return divide(other);
    int places = context.getPrecision() + scale - other.scale + other.precision() - precision();
    if (divide(other, places, RoundingMode.DOWN).precision() > context.getPrecision()) places--;
    BigDecimal quotient = divide(other, places, context.getRoundingMode()).round(context);
    return quotient.multiply(other).compareTo(this) == 0 ? quotient.stripZeros(scale - other.scale)
                                                         : quotient;
  }
  public BigDecimal remainder(BigDecimal other) {
    return subtract(divide(other, 0, RoundingMode.DOWN).multiply(other));
  }
  public BigDecimal setScale(int places) { return setScale(places, RoundingMode.UNNECESSARY); }
  public BigDecimal setScale(int places, RoundingMode mode) {
    return places >= scale ? new BigDecimal(timesTenTo(places - scale), places) : divide(ONE, places, mode);
  }
  public BigDecimal round(MathContext context) {
    int excess = precision() - context.getPrecision();
    return excess <= 0 || context.getPrecision() == 0
        ? this
        : setScale(scale - excess, context.getRoundingMode()).round(context);
  }
  private BigDecimal stripZeros(int leastScale) {
    BigDecimal value = this;
    while (value.scale > leastScale && value.unscaled.remainder(BigInteger.TEN).signum() == 0)
      value = value.setScale(value.scale - 1);
    return value;
  }
  public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : stripZeros(Integer.MIN_VALUE); }
  public BigDecimal movePointLeft(int by) {
    return new BigDecimal(unscaled, scale + by).setScale(Math.max(0, scale + by));
  }
  public BigDecimal movePointRight(int by) { return movePointLeft(-by); }
  public int compareTo(BigDecimal other) { return subtract(other).signum(); }
  public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
  public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
  public boolean equals(Object other) {
    return other instanceof BigDecimal big && scale == big.scale && unscaled.equals(big.unscaled);
  }
  public int hashCode() { return 31 * unscaled.hashCode() + scale; }
  public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).unscaled; }
  public long longValue() { return toBigInteger().longValue(); }
  public long longValueExact() { return setScale(0).unscaled.longValueExact(); }
  public int intValue() { return (int) longValue(); }
  public float floatValue() { return Float.parseFloat(toString()); }
  public double doubleValue() { return Double.parseDouble(toString()); }
  public String toPlainString() {
    if (scale <= 0) return timesTenTo(-scale).toString();
    String digits = unscaled.abs().toString();
    StringBuilder text = new StringBuilder(signum() < 0 ? "-" : "")
                             .append("0".repeat(Math.max(0, scale + 1 - digits.length())))
                             .append(digits);
    return text.insert(text.length() - scale, '.').toString();
  }
  public String toString() {
    int exponent = precision() - scale - 1;
    return scale >= 0 && exponent >= -6
        ? toPlainString()
        : new BigDecimal(unscaled, scale + exponent).toPlainString() + (exponent < 0 ? "E" : "E+") + exponent;
  }
  public BigDecimal divideToIntegralValue(BigDecimal other) {
    return divide(other, 0, RoundingMode.DOWN).setScale(Math.max(0, scale - other.scale));
  }
  public BigDecimal[] divideAndRemainder(BigDecimal other) {
    return new BigDecimal[] {divideToIntegralValue(other), remainder(other)};
  }
  public BigDecimal scaleByPowerOfTen(int power) { return new BigDecimal(unscaled, scale - power); }
  public BigDecimal setScale(int places, int mode) { return setScale(places, RoundingMode.values()[mode]); }
  public int intValueExact() { return setScale(0).unscaled.intValueExact(); }
}
