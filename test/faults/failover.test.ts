import { expect, onTestFinished, test } from 'vitest';
import { PATIENT_OUTAGE_MS } from '../support/server.ts';
import { Cluster } from './cluster.ts';
import { failOver, roundRobin } from './failover.ts';

test("a game on two nodes carries on, with its clock running, when the moderator's node is killed", async () => {
  const cluster = await Cluster.prepare('postgres');
  onTestFinished(() => cluster.stop());
  await Promise.all([0, 1].map((index) => cluster.start(index, { outageMs: PATIENT_OUTAGE_MS })));
  const ports = [(await cluster.node(0)).port, (await cluster.node(1)).port];

  const { views } = await failOver(cluster, 0, roundRobin(ports));

  const seen = views.map(({ status, players: [player] }) => [status, player?.correct, player?.nextLetter]);
  expect(seen).toEqual(Array(4).fill(['playing', 2, 'C']));
});
