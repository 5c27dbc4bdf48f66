package java.math;

public final class MathContext {
  public static final MathContext UNLIMITED = new MathContext(0),
                                  DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN),
                                  DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN),
                                  DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);
  private final int precision;
  private final RoundingMode mode;
  public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }
  public MathContext(int precision, RoundingMode mode) {
    this.precision = precision;
    this.mode = mode;
  }
  public int getPrecision() { return precision; }
  public RoundingMode getRoundingMode() { return mode; }
}
