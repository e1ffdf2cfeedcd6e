package centerpiece.web;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.store.StoreException;
import centerpiece.table.World;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.json.JavalinJackson3;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.LocalConnector;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final String BEARER = "Bearer ";

    record Refused(Refusal.Reason reason, String message, Words words) {}

    private final Supplier<World> world;
    private final Sockets sockets;
    private final Javalin javalin;

    public WebServer(
            List<InetSocketAddress> addresses,
            HostCheck gate,
            List<Route> routes,
            Protocol protocol,
            Supplier<World> world)
            throws IOException {
        this.world = world;
        this.sockets = new Sockets(protocol);
        this.javalin = Javalin.create(config -> {
            tune(config, addresses);
            config.routes.before(gate::beforeRequest);
            config.routes.wsBeforeUpgrade(gate::requireOwnOrigin);
            config.routes.ws("/ws", sockets::attach);
            config.routes.before("/events", gate::requireOwnOrigin);
            config.routes.sse("/events", sockets::attachStream);
            config.routes.post("/events", sockets::receivePost);
            for (Route route : routes) {
                config.routes.addHttpHandler(route.method(), route.path(), context -> handle(route, context));
            }
            config.routes.exception(Refusal.class, WebServer::refuse);
            config.routes.exception(Exception.class, (fault, context) -> {
                LOG.error("{} failed", context.endpoint().path, fault);
                refuse(
                        fault instanceof IOException || fault instanceof StoreException
                                ? new Refusal(
                                        Refusal.Reason.FAULT,
                                        "The box could not do that ({0}).",
                                        String.valueOf(fault.getMessage()))
                                : new Refusal(Refusal.Reason.FAULT, "The box could not do that."),
                        context);
            });
        });
        start(javalin, addresses);
    }

    public int port() {
        return javalin.port();
    }

    /** Only saves time, by starting and stopping a server that has no socket. */
    public static void loadLibrary() {
        Javalin.create(config -> {
                    quieten(config);
                    config.jetty.addConnector((server, http) -> new LocalConnector(server));
                    config.routes.ws("/", socket -> {});
                })
                .start()
                .stop();
    }

    private static void quieten(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
    }

    /** Shared with the benchmark's bare relay, so that the two differ only in what they do. */
    static void tune(JavalinConfig config, List<InetSocketAddress> addresses) {
        quieten(config);
        config.jsonMapper(new JavalinJackson3(Json.MAPPER, false));
        config.jetty.threadPool = new QueuedThreadPool(48, 6, 60_000);
        for (InetSocketAddress address : addresses) {
            config.jetty.addConnector((server, http) -> {
                var connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
                connector.setHost(
                        address.getAddress().isAnyLocalAddress()
                                ? null
                                : address.getAddress().getHostAddress());
                connector.setPort(address.getPort());
                return connector;
            });
        }
        config.jetty.modifyWebSocketServletFactory(factory -> {
            // Above our own limit, so that an oversized message can still be told why.
            factory.setMaxTextMessageSize(4L * Conversation.MAX_MESSAGE_CHARS);
            factory.setMaxFrameSize(4L * Conversation.MAX_MESSAGE_CHARS);
        });
        // Patches are tiny: deflating each for each screen would cost more than it saves.
        config.events.serverStarted(() -> WebSocketServerComponents.getWebSocketComponents(
                        config.unsafe.jettyInternal.server.getDescendant(ContextHandler.class))
                .getExtensionRegistry()
                .unregister("permessage-deflate"));
    }

    static void start(Javalin javalin, List<InetSocketAddress> addresses) throws IOException {
        try {
            javalin.start();
        } catch (JavalinBindException e) {
            String ports = addresses.stream()
                    .map(address -> String.valueOf(address.getPort()))
                    .collect(Collectors.joining(" and "));
            throw new IOException("Cannot listen on port " + ports + ". Is it in use? Pick another with --port.", e);
        }
    }

    private void handle(Route route, Context context) throws IOException {
        String header = context.header("Authorization");
        String key =
                header != null && header.startsWith(BEARER) ? Secrets.digest(header.substring(BEARER.length())) : null;
        Actor actor = world.get().bearer(key);
        if (!route.roles().contains(actor.role())) {
            throw Refusal.forbidden("This screen is not allowed to do that.");
        }
        route.handler().handle(context, actor);
    }

    private static void refuse(Refusal refusal, Context context) {
        int status = switch (refusal.reason()) {
            case MALFORMED, UNKNOWN, INVALID -> 400;
            case FORBIDDEN -> 403;
            case MISSING -> 404;
            case STALE, LOCKED, NOT_NOW -> 409;
            case TOO_LARGE -> 413;
            case TOO_FAST -> 429;
            case FAULT -> 500;
        };
        context.status(status)
                .header("Cache-Control", "no-store")
                .json(new Refused(refusal.reason(), refusal.text(), refusal.words()));
    }

    @Override
    public void close() {
        sockets.close();
        javalin.stop();
    }
}
