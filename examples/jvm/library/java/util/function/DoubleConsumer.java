package java.util.function;

public interface DoubleConsumer {
  void accept(double value);
  default DoubleConsumer andThen(DoubleConsumer after) {
    return x -> {
      accept(x);
      after.accept(x);
    };
  }
}
