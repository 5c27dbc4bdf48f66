package java.util.function;

public interface IntConsumer {
  void accept(int value);
  default IntConsumer andThen(IntConsumer after) {
    return x -> {
      accept(x);
      after.accept(x);
    };
  }
}
