import { type BaseMessageOptions, RESTJSONErrorCodes as Code, MessageFlags } from 'discord.js';
import type { Logger } from 'pino';
import { type Answer, FAULT } from '../chat/reply.ts';
import { modalOf } from './components.ts';
import { causeInServer, hasCode } from './failures.ts';
import { messageOf, noticeOf } from './message.ts';
import type { Answerable } from './request.ts';

/** Discord allows 3 s for the acknowledgement. This leaves one of them for the network. */
const DEFER_AFTER = 2000;

/**
 * Answers one interaction. It answers directly if it can, since discord.js throttles edits and a defer fixes
 * who sees the answer. Only a late answer is deferred: privately for a command, as an update for a card.
 */
export class Responder {
  readonly #interaction: Answerable;
  readonly #log: Logger;
  #state: 'waiting' | 'placeholder' | 'acknowledged' = 'waiting';

  constructor(interaction: Answerable, log: Logger) {
    this.#interaction = interaction;
    this.#log = log;
  }

  async respond(answering: Promise<Answer | undefined>): Promise<void> {
    let deferring: Promise<void> | undefined;
    const watchdog = setTimeout(() => {
      deferring = this.#defer().catch((error) => this.#logFailure(error));
    }, DEFER_AFTER);
    const answer = await answering;
    clearTimeout(watchdog);
    await deferring;
    if (answer) await this.#deliver(answer).catch((error) => this.#apologise(error));
  }

  async #deliver(answer: Answer): Promise<void> {
    const interaction = this.#interaction;
    if (answer.kind === 'refusal') return this.#whisper(noticeOf(answer.message));
    if (answer.kind === 'form') {
      if (interaction.isModalSubmit()) throw new Error('A form cannot answer a form');
      return this.#acknowledge(interaction.showModal(modalOf(answer.command, answer.press, answer.form)));
    }
    const message = messageOf(answer.command, answer.view);
    await { private: this.#whisper, public: this.#post, update: this.#update }[answer.kind].call(
      this,
      message,
    );
    if (answer.announcement) await this.#post(messageOf(answer.command, answer.announcement));
  }

  async #defer(): Promise<void> {
    const card = this.#card();
    await this.#acknowledge(
      card?.deferUpdate() ?? this.#interaction.deferReply({ flags: MessageFlags.Ephemeral }),
    );
    if (!card) this.#state = 'placeholder';
  }

  async #whisper(message: BaseMessageOptions): Promise<void> {
    if (this.#state === 'placeholder') return this.#edit(message);
    await this.#send({ ...message, flags: MessageFlags.Ephemeral });
  }

  async #post(message: BaseMessageOptions): Promise<void> {
    // The first follow-up would only fill the private placeholder.
    if (this.#state === 'placeholder') await this.#edit(noticeOf('Posting that in the channel.'));
    await this.#send(message);
  }

  async #update(message: BaseMessageOptions): Promise<void> {
    if (this.#state !== 'waiting') return this.#edit(message);
    const card = this.#card();
    await (card ? this.#acknowledge(card.update(message)) : this.#whisper(message));
  }

  // Edits and follow-ups go by the webhook, since discord.js refuses them after a callback that met 40060.
  async #edit(message: BaseMessageOptions): Promise<void> {
    await this.#interaction.webhook.editMessage('@original', message);
    this.#state = 'acknowledged';
  }

  async #send(message: BaseMessageOptions & { flags?: MessageFlags.Ephemeral }): Promise<void> {
    if (this.#state === 'waiting') await this.#acknowledge(this.#interaction.reply(message));
    else await this.#interaction.webhook.send(message);
  }

  async #acknowledge(callback: Promise<unknown>): Promise<void> {
    try {
      await callback;
    } catch (error) {
      if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
      this.#log.warn(
        { interaction: this.#interaction.id },
        'Discord already had an answer: a retried request got through, or another process has this shard',
      );
    }
    this.#state = 'acknowledged';
  }

  async #apologise(error: unknown): Promise<void> {
    const cause = causeInServer(error, this.#interaction);
    if (!cause) this.#logFailure(error);
    if (hasCode(error, Code.UnknownInteraction, Code.InvalidWebhookToken)) return;
    await this.#whisper(noticeOf(cause ?? FAULT)).catch((again) => this.#logFailure(again));
  }

  /** The interaction, if it came from a card that it can update. */
  #card():
    | { update(message: BaseMessageOptions): Promise<unknown>; deferUpdate(): Promise<unknown> }
    | undefined {
    const interaction = this.#interaction;
    if (interaction.isModalSubmit()) return interaction.isFromMessage() ? interaction : undefined;
    return interaction.isChatInputCommand() ? undefined : interaction;
  }

  #logFailure(error: unknown): void {
    this.#log.error({ err: error, interaction: this.#interaction.id }, 'An answer did not reach Discord');
  }
}
