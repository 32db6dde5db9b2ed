/* The WebSocket of one page, held to limits on what it sends and on what waits to be sent to it.
 * All of this is for the server's thread. */
#ifndef TOOLS_SERVER_CHANNEL_H
#define TOOLS_SERVER_CHANNEL_H

#include "tools/server/web_server.h"

typedef struct Channel Channel;

typedef struct ChannelHandlers {
    void *context;
    void (*opened)(void *context, Channel *channel);
    void (*received)(void *context, Channel *channel, GBytes *message);
    void (*closed)(void *context, Channel *channel); /* after which it is freed */
} ChannelHandlers;

/* Answers a request for a WebSocket. The handlers must last as long as the server. */
void channel_accept(const WebRequest *request, const ChannelHandlers *handlers);

/* The link that it was admitted with, and a number above 0 that no other channel has. */
int channel_link(const Channel *channel);
guint channel_id(const Channel *channel);

void channel_send(Channel *channel, const char *message);
/* Sends a `refused` message with the reason `full`, and closes. `why` needs no escapes in JSON. */
void channel_refuse(Channel *channel, const char *why);
/* Takes one message off the count that limits their rate. */
void channel_refund(Channel *channel);

#endif
