package java.util.function;

public interface LongConsumer {
  void accept(long value);
  default LongConsumer andThen(LongConsumer after) {
    return x -> {
      accept(x);
      after.accept(x);
    };
  }
}
