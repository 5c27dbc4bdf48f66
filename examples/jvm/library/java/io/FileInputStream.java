package java.io;

public class FileInputStream extends InputStream {
  private final FileDescriptor file;
  public FileInputStream(FileDescriptor file) { this.file = file; }
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one) < 0 ? -1 : one[0] & 255;
  }
  public int read(byte[] bytes, int from, int count) throws IOException {
    int done = file.transfer(false, bytes, from, count);
    return done == 0 && count > 0 ? -1 : done;
  }
}
