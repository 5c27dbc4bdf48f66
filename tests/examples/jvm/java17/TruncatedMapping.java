// Reading a MappedByteBuffer whose file has shrunk throws an exception (InternalError on HotSpot).
public class TruncatedMapping {
  public static void main(String[] args) throws Exception {
    java.nio.file.Path path = java.nio.file.Files.createTempFile(java.nio.file.Path.of("."), "mapping", "");
    try (java.io.RandomAccessFile file = new java.io.RandomAccessFile(path.toFile(), "rw")) {
      java.nio.file.Files.delete(path);
      java.nio.ByteBuffer buffer = file.getChannel().map(java.nio.channels.FileChannel.MapMode.READ_WRITE, 0, 1 << 16);
      file.setLength(0);
      for (Runnable access : new Runnable[] {() -> buffer.get(1 << 15), () -> buffer.putLong(1 << 14, 1), () -> buffer.get(0, new byte[999])}) {
        try {
          access.run();
          Thread.sleep(20);  // java throws a little later.
          System.out.println("no error");
        } catch (InternalError e) {
          System.out.println("InternalError");
        }
      }
    }
  }
}
