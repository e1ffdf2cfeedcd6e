package centerpiece.web;

/** A socket, as much of it as the protocol needs. Neither method blocks. */
public interface Pipe {
    void send(String text);

    void close();
}
