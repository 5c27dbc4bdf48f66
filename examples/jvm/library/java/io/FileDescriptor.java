package java.io;

public final class FileDescriptor {
  public static final FileDescriptor in = new FileDescriptor(0), out = new FileDescriptor(1),
                                     err = new FileDescriptor(2);
  private final int number;
  private FileDescriptor(int number) { this.number = number; }
  private static native int transfer(int number, boolean writing, byte[] bytes, int from, int count)
      throws IOException;
  int transfer(boolean writing, byte[] bytes, int from, int count) throws IOException {
    if (from < 0 || count < 0 || count > bytes.length - from) throw new IndexOutOfBoundsException();
    return transfer(number, writing, bytes, from, count);
  }
}
