package java.util.function;

public interface IntUnaryOperator {
  int applyAsInt(int value);
  default IntUnaryOperator andThen(IntUnaryOperator after) { return x -> after.applyAsInt(applyAsInt(x)); }
  default IntUnaryOperator compose(IntUnaryOperator before) { return before.andThen(this); }
  static IntUnaryOperator identity() { return x -> x; }
}
