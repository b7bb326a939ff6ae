- id: ha-order
  objectives: [3.1]
  type: ordering
  stem: >-
    The primary BCM head node is installed and licensed for a pair. Put the remaining steps of the HA build in order.
  steps:
    - Enter the shared addresses and the secondary's details in `cmha-setup`
    - Network-boot the secondary into the rescue environment
    - Run `/cm/cm-clone-install --failover`
    - Choose Finalize in `cmha-setup`
    - Test a takeover with `cmha makeactive`
  explanation: >-
    The wizard must know the secondary before it can be cloned. Finalize sets up the database on the clone, and only
    then is there a pair to test.
  source: Mission Control rack bring-up guide, High Availability

- id: ha-home-behind
  objectives: [3.1]
  stem: >-
    A BCM pair has shown a clean `cmha status` for a month. After its first `cmha makeactive`, the cluster's
    configuration is current, but `/home` looks as it did on the day that the pair was built. Which step was left out?
  choices:
    - wrong: Finalize, in `cmha-setup`
      why: That starts the database's replication, and the configuration is current.
    - wrong: Cloning the primary onto the secondary
      why: The old files are there because the clone was made.
    - right: Shared Storage, in `cmha-setup`
      why: Each head node still has a `/home` of its own, and the status does not check that.
    - wrong: Running `cmha dbreclone` before the takeover
      why: That copies the database, and no user's files.

- id: ha-maintenance
  objectives: [3.1]
  stem: >-
    head-01 is the active BCM head node and needs a DIMM replaced. head-02 is passive and healthy. How do you keep the
    cluster managed during the work?
  choices:
    - wrong: Add the shared address to head-02 by hand, then shut head-01 down
      why: An address alone does not move the active role or its services.
    - right: Run `cmha makeactive` on head-02, then shut head-01 down
      why: The command makes the node on which it runs active.
    - wrong: Run `cmha makeactive` on head-01, then shut head-01 down
      why: head-01 is already active, so nothing would move.
    - wrong: Shut head-01 down cleanly and wait for head-02 to take over
      why: A clean shutdown is treated as intended, and starts no automatic failover.
  source: Base Command Manager 11 Administrator Manual

- id: ha-power-skipped
  objectives: [3.1]
  stem: >-
    Before configuring HA you run `power status` for the compute nodes in `cmsh`. Most report ON, but four are reported
    as skipped. What is the likely cause?
  choices:
    - wrong: They are already powered off
      why: A node that is off is reported as OFF.
    - wrong: Their BMC passwords differ from the ones in BCM
      why: Wrong credentials give a failed result, because BCM does try.
    - right: Their entries have no BMC interface defined
      why: BCM skips a node for which it has no way to control power.
    - wrong: They have no software image assigned
      why: Power control does not depend on an image.
  source: Mission Control rack bring-up guide, High Availability

- id: ha-shared
  objectives: [3.1]
  stem: Which two directories does the shared storage step of `cmha-setup` move off the head nodes? Choose two.
  choices:
    - wrong: "`/var/lib/mysql`"
      why: Each head node keeps its own database, and replication keeps them in step.
    - right: "`/home`"
      why: Users' files must be there whichever head node is active.
    - wrong: "`/cm/local`"
      why: As its name says, it belongs to each machine.
    - right: "`/cm/shared`"
      why: It holds cluster-wide software and configuration that nodes mount.

- id: ha-no-fence
  objectives: [3.1]
  reserved: true
  stem: >-
    A BCM pair has working power control. Each head node's BMC draws on that server's own supplies. To test automatic
    failover, an engineer pulls all the power cords of the active head node. The passive one notices, but does not take
    over. Why not?
  choices:
    - wrong: It treats a loss of power as an intended shutdown
      why: Only a clean shutdown or a reboot is taken to be intended.
    - wrong: It needs the other's database to answer before it takes over
      why: It has a replica, and failover exists for the case in which the other is dead.
    - wrong: It takes over only when `cmha makeactive` is run on it
      why: With power control, a crash of the active head node starts a takeover by itself.
    - right: It cannot reach the other's BMC to confirm that it is off
      why: Silence from the BMC looks like a network fault, and a takeover could leave two active head nodes.
  source: A third party's summary of the Base Command Manager 11 manual's chapter on high availability

- id: ha-user-address
  objectives: [3.1]
  reserved: true
  stem: >-
    A failover test succeeds and `cmha status` is clean. When the former active head node is then shut down, a team's
    `cmsh` automation can no longer connect, although compute nodes boot normally. What is the likely cause?
  choices:
    - wrong: The Finalize step of the HA wizard was never run
      why: Status would not be clean, and the failover would not have worked.
    - wrong: The secondary was cloned without the cluster's software images
      why: Nodes are booting from it, so the images are there.
    - right: The automation uses the primary's own address instead of the shared one
      why: Only the shared address follows the active role.
    - wrong: The secondary stays read-only until it is promoted to primary
      why: Primary is only an identity. The active node has full control.
